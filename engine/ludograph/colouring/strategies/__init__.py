"""The strategies of the proofs. Each gives its reason for every move."""
