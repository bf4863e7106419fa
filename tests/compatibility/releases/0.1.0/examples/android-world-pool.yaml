# Up to 8 AndroidWorld servers, and none while nobody asks for one. The nodes need a device plugin
# for /dev/kvm. This has not met a real emulator: see docs/suites.md.
apiVersion: phoneyard.dev/v1alpha1
kind: MockAppPool
metadata:
  name: android-world
spec:
  replicas: 0
  autoscale: {maxReplicas: 8, idleSeconds: 1800}
  androidWorld:
    image: registry.example/android_world:d9c569f # `docker build .` in AndroidWorld's repository
    protocol: stock # or phonebuddy, with its patched server
