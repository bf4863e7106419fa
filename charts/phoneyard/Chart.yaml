apiVersion: v2
name: phoneyard
description: A Kubernetes operator that trains phone-use agents on real and mock phones
type: application
version: 0.1.0
appVersion: 0.1.0
# The definitions' rules use CEL's comprehensions of two variables.
kubeVersion: ">=1.33.0-0"
