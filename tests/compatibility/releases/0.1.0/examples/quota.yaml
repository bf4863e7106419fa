# The namespace may hold 4 physical phones and 512 mock ones at once, each for at most 8 hours.
apiVersion: phoneyard.dev/v1alpha1
kind: PhoneQuota
metadata:
  name: phones
spec:
  devices: 4
  poolPhones: 512
  longestLeaseSeconds: 28800
  highestPriority: 0
