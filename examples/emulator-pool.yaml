# Up to 8 Android emulators, and none while nobody asks for one. The nodes need a device plugin for
# /dev/kvm. The Android image has not been booted: see docs/pools.md.
apiVersion: phoneyard.dev/v1alpha1
kind: MockAppPool
metadata:
  name: emulators
spec:
  replicas: 0
  autoscale: {maxReplicas: 8, idleSeconds: 900}
  emulator:
    kvm: {resource: devic.es/kvm, group: 108} # `stat -c %g /dev/kvm` on a node
    apps:
      - package: org.example.shop
        url: s3://apks/shop.apk
        sha256: 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
    recycle: {afterLeases: 100, afterSeconds: 21600}
