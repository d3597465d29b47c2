"""The paper's statements, and the evidence for or against each."""
