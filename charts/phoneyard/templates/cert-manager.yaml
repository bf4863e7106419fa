{{- $tls := .Values.broker.tls }}
{{- if $tls.issuerRef }}
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  {{- include "phoneyard.metadata" (list . "broker") | nindent 2 }}
  namespace: {{ .Release.Namespace | quote }}
spec:
  secretName: {{ include "phoneyard.tlsSecret" . }}
  issuerRef: {{ toJson $tls.issuerRef }}
  commonName: phoneyard-broker
  dnsNames: {{ include "phoneyard.brokerNames" . }}
  privateKey: {algorithm: ECDSA, size: 256, rotationPolicy: Always}
  usages: [digital signature, server auth]
{{- if not $tls.authority }}
---
# The authority is known only once the certificate is issued, so the broker publishes it.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "phoneyard.metadata" (list . "broker") | nindent 2 }}
  namespace: kube-public
rules:
  - {apiGroups: [""], resources: [configmaps], resourceNames: [phoneyard], verbs: [get, patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "phoneyard.metadata" (list . "broker") | nindent 2 }}
  namespace: kube-public
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ .Release.Name }}-broker}
subjects:
  - {kind: ServiceAccount, name: {{ .Release.Name }}-broker, namespace: {{ .Release.Namespace | quote }}}
{{- end }}
{{- end }}
