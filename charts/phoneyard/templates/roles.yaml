{{- /*
For people and their programs. Each is also part of one of Kubernetes' own roles.
Nothing is stored as `phoneleases`: it is the name that the broker asks RBAC about.
*/}}
{{- $roles := list
  (dict "name" "viewer" "partOf" "view" "verbs" (list "list" "watch"))
  (dict "name" "user" "partOf" "edit" "verbs" (list "list" "watch" "create"))
  (dict "name" "admin" "partOf" "admin" "verbs" (list "list" "watch" "create" "delete"))
}}
{{- range $roles }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: phoneyard-{{ .name }}
  labels:
    {{- include "phoneyard.labels" (list $ "roles") | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-{{ .partOf }}: "true"
rules:
  - apiGroups: [phoneyard.dev]
    resources: [phoneleases]
    verbs: {{ toJson .verbs }}
  - apiGroups: [phoneyard.dev]
    resources: [phonequotas]
    verbs: [get, list, watch]
{{- end }}
