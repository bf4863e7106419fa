"""The cluster that `phoneyard up` runs on one Linux workstation, without root or containers."""
