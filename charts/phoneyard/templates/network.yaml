{{- /*
Only what comes in is limited, since the API server, stores and TCP phones may be anywhere.
gRPC is open to all: it checks who calls, and callers may be outside the cluster.
*/}}
{{- if .Values.networkPolicy.enabled }}
{{- $open := dict "operator" nil "broker" (dict "port" "grpc") }}
{{- if .Values.agent.enabled }}
{{- $anyFreePort := dict "port" 1024 "endPort" 65535 }}
{{- $_ := set $open "agent" (ternary $anyFreePort (dict "port" .Values.agent.port) (not .Values.agent.port)) }}
{{- end }}
{{- range $name, $port := $open }}
{{- $ingress := list }}
{{- with $port }}
{{- $ingress = append $ingress (dict "ports" (list .)) }}
{{- end }}
{{- with $.Values.networkPolicy.metricsFrom }}
{{- $ingress = append $ingress (dict "from" . "ports" (list (dict "port" "metrics"))) }}
{{- end }}
---
{{ include "phoneyard.networkPolicy" (list $ $name $ingress) }}
{{- end }}
{{- if .Values.storage.minio.enabled }}
{{- $namespaces := append .Values.storage.namespaces .Release.Namespace | uniq }}
{{- $among := dict "key" "kubernetes.io/metadata.name" "operator" "In" "values" $namespaces }}
{{- $from := dict "namespaceSelector" (dict "matchExpressions" (list $among)) }}
---
{{ include "phoneyard.networkPolicy" (list . "minio" (list (dict "from" (list $from) "ports" (list (dict "port" "s3"))))) }}
{{- end }}
{{- end }}

{{- /* Takes a list of the root, a component's name and what may come in. */}}
{{- define "phoneyard.networkPolicy" -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "phoneyard.metadata" (initial .) | nindent 2 }}
  namespace: {{ (first .).Release.Namespace | quote }}
spec:
  podSelector:
    matchLabels:
      {{- include "phoneyard.selector" (initial .) | nindent 6 }}
  policyTypes: [Ingress]
  {{- with last . }}
  ingress: {{ toJson . }}
  {{- end }}
{{- end }}
