"""The pages of docs/reference, each made from the source that defines its subject."""
