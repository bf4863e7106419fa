{{- /*
For people and their programs. Each of the first three is also part of one of Kubernetes' own roles.
Nothing is stored as `phoneleases` or `phonedevices/maintenance`: the broker asks RBAC about them.
*/}}
{{- $read := list "get" "list" "watch" }}
{{- $write := concat $read (list "create" "update" "patch" "delete") }}
{{- $ours := list "phoneyard.dev" }}
{{- $core := list "" }}
{{- $leases := dict "apiGroups" $ours "resources" (list "phoneleases") }}
{{- $phones := dict "apiGroups" $ours "resources" (list "phonedevices" "phoneprofiles") "verbs" $read }}
{{- $viewer := list
  (merge (dict "verbs" (list "list" "watch")) $leases)
  (dict "apiGroups" $ours "resources" (list "rlruns" "mockapppools" "phonequotas") "verbs" $read)
  $phones
}}
{{- $logs := dict "apiGroups" $core "resources" (list "pods" "pods/log" "events") "verbs" $read }}
{{- $user := concat $viewer (list
  $logs
  (merge (dict "verbs" (list "create")) $leases)
  (dict "apiGroups" $ours "resources" (list "rlruns" "mockapppools") "verbs" $write)
  (dict "apiGroups" $ours "resources" (list "mockapppools/scale") "verbs" (list "get" "update" "patch"))
  (dict "apiGroups" $core "resources" (list "configmaps") "verbs" $write)
  (dict "apiGroups" $core "resources" (list "secrets") "resourceNames" (list "phoneyard-storage") "verbs" (list "get"))
) }}
{{- $owner := concat $viewer (list
  (merge (dict "verbs" (list "create" "delete")) $leases)
  (dict "apiGroups" $ours "resources" (list "phonedevices" "phoneprofiles" "phonequotas") "verbs" $write)
  (dict "apiGroups" $ours "resources" (list "phonedevices/maintenance") "verbs" (list "create"))
) }}
{{- range list
  (dict "name" "viewer" "partOf" "view" "rules" (append $viewer $logs))
  (dict "name" "user" "partOf" "edit" "rules" $user)
  (dict "name" "admin" "partOf" "admin" "rules" (append $user (merge (dict "verbs" (list "delete")) $leases)))
  (dict "name" "device-viewer" "rules" (list $phones))
  (dict "name" "owner" "rules" $owner)
}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: phoneyard-{{ .name }}
  labels:
    {{- include "phoneyard.labels" (list $ "roles") | nindent 4 }}
    {{- with .partOf }}
    rbac.authorization.k8s.io/aggregate-to-{{ . }}: "true"
    {{- end }}
rules:
  {{- range .rules }}
  - {{ toJson . }}
  {{- end }}
{{- end }}
