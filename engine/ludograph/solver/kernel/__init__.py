"""The search kernels, which are C compiled to one WebAssembly module, and how Python runs them."""
