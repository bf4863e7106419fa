"""Any transformers image-text model, behind the few calls that sampling and learning need."""
