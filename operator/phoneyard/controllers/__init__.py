"""The operator. Events only say what to look at; each decision is made from a fresh reading."""
