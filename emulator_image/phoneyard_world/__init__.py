"""Mock phones: apps as data, drawn without Android or a browser."""
