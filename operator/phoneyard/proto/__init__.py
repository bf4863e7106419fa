"""The `phoneyard.v1` gRPC API: its stubs, and what clients and servers share in speaking it."""
