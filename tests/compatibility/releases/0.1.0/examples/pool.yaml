# 512 mock phones, in two pods.
apiVersion: phoneyard.dev/v1alpha1
kind: MockAppPool
metadata:
  name: world
spec:
  replicas: 2
  # autoscale: {maxReplicas: 8}    # adds pods while requests wait
  world:
    phonesPerReplica: 256
