# Terms for every phone on rack a. A device's own spec wins over them.
apiVersion: phoneyard.dev/v1alpha1
kind: PhoneProfile
metadata:
  name: rack-a
spec:
  selector:
    matchLabels: {rack: a}
  # Labelling a new phone rack=a is then enough to have it scrubbed and leased.
  admit: true
  namespaces: [research]
  scrub:
    clearFolders: [/sdcard/Download]
  health:
    maxCelsius: 42
    resumeCelsius: 37
