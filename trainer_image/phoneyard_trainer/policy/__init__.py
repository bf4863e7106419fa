"""What writes replies: one interface, whatever serves the model."""
