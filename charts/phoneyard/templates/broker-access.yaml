{{- $component := list . "broker" -}}
{{ include "phoneyard.account" $component }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
rules:
  - apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
    verbs: [create]
  - apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
    verbs: [create]
  - apiGroups: [phoneyard.dev]
    resources: [mockapppools]
    verbs: [get]
  - apiGroups: [phoneyard.dev]
    resources: [phonedevices]
    verbs: [list]
  - apiGroups: [phoneyard.dev]
    resources: [phonequotas]
    verbs: [list, watch]
---
# Kubernetes' own Role, to read the authority that signs users' client certificates.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: extension-apiserver-authentication-reader
subjects:
  - {kind: ServiceAccount, name: {{ .Release.Name }}-broker, namespace: {{ .Release.Namespace | quote }}}
