"""The resources of `phoneyard.dev/v1alpha1`, and what the operator and stage pods tell each other."""
