{{/* Takes a list of the root and a component's name. */}}
{{- define "phoneyard.selector" -}}
app.kubernetes.io/name: phoneyard
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* Takes the same list. */}}
{{- define "phoneyard.labels" -}}
{{ include "phoneyard.selector" . }}
app.kubernetes.io/version: {{ (first .).Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{/* The name and labels of a component's objects. Takes the same list. */}}
{{- define "phoneyard.metadata" -}}
name: {{ (first .).Release.Name }}-{{ last . }}
labels:
  {{- include "phoneyard.labels" . | nindent 2 }}
{{- end }}

{{/* A component's service account, bound to its ClusterRole. Takes the same list. */}}
{{- define "phoneyard.account" -}}
{{- $name := printf "%s-%s" (first .).Release.Name (last .) -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "phoneyard.metadata" . | nindent 2 }}
  namespace: {{ (first .).Release.Namespace | quote }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  {{- include "phoneyard.metadata" . | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ $name }}, namespace: {{ (first .).Release.Namespace | quote }}}
{{- end }}

{{/* Takes a list of the root and a key of `images`. */}}
{{- define "phoneyard.image" -}}
{{- $images := (first .).Values.images -}}
{{- $name := list (trimSuffix "/" $images.registry) (get $images (last .)) | compact | join "/" -}}
{{ $name }}:{{ $images.tag | default (first .).Chart.AppVersion }}
{{- end }}

{{/* What the specs of all pods share. Takes a list of the root and the values that place it. */}}
{{- define "phoneyard.pod" -}}
enableServiceLinks: false
{{- with (first .).Values.images.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- range $key, $value := pick (last .) "nodeSelector" "tolerations" "priorityClassName" }}
{{- with $value }}
{{ $key }}: {{ toJson . }}
{{- end }}
{{- end }}
{{- end }}

{{/* What all containers share. Takes a list of the root and a key of `images`. */}}
{{- define "phoneyard.container" -}}
image: {{ include "phoneyard.image" . | quote }}
imagePullPolicy: {{ (first .).Values.images.pullPolicy }}
terminationMessagePolicy: FallbackToLogsOnError
{{- end }}

{{/* Variables for a container whose only place to write is its volume at /scratch. */}}
{{- define "phoneyard.scratch" -}}
- {name: HOME, value: /scratch}
- {name: TMPDIR, value: /scratch}
{{- end }}

{{/*
Takes a list of the scheme, the port, and the paths for liveness and for readiness.
They are patient, since training may hold every core of a shared node.
*/}}
{{- define "phoneyard.probes" -}}
{{- $live := dict "scheme" (first .) "port" (index . 1) "path" (index . 2) -}}
{{- $ready := merge (dict "path" (last .)) $live -}}
startupProbe: {httpGet: {{ toJson $live }}, periodSeconds: 2, timeoutSeconds: 10, failureThreshold: 150}
readinessProbe: {httpGet: {{ toJson $ready }}, periodSeconds: 5, timeoutSeconds: 15, failureThreshold: 6}
livenessProbe: {httpGet: {{ toJson $live }}, periodSeconds: 30, timeoutSeconds: 25, failureThreshold: 10}
{{- end }}

{{- define "phoneyard.restricted" -}}
securityContext:
  runAsNonRoot: true
  runAsUser: 65532
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
  seccompProfile: {type: RuntimeDefault}
{{- end }}
