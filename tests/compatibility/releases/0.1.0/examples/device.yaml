# A phone that adb reaches over TCP. A phone on USB needs no file: its node's agent creates it.
apiVersion: phoneyard.dev/v1alpha1
kind: PhoneDevice
metadata:
  name: phone-7
  labels:
    rack: a
spec:
  admitted: true
  namespaces: [research]
  scrub:
    clearPackages: [org.example.shop]
  tcp:
    address: phone-7.lab.example:5555
    nodeName: usb-1
