{{- /* PodMonitors, since only the broker has a Service. */}}
{{- if .Values.monitoring.enabled }}
{{- $monitoring := .Values.monitoring }}
{{- range $name := list "operator" "broker" "agent" "pools" }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  {{- include "phoneyard.metadata" (list $ $name) | nindent 2 }}
    {{- range $key, $value := $monitoring.labels }}
    {{ quote $key }}: {{ quote $value }}
    {{- end }}
  namespace: {{ $.Release.Namespace | quote }}
spec:
  {{- if eq $name "pools" }}
  namespaceSelector: {any: true}
  selector:
    matchExpressions: [{key: phoneyard.dev/pool, operator: Exists}]
  {{- else }}
  selector:
    matchLabels:
      {{- include "phoneyard.selector" (list $ $name) | nindent 6 }}
  {{- end }}
  podMetricsEndpoints:
    - interval: {{ $monitoring.interval }}
      relabelings: [{action: replace, targetLabel: job, replacement: phoneyard-{{ $name }}}]
      {{- if eq $name "operator" }}
      port: health
      {{- else }}
      port: metrics
      scheme: https
      # A host signs its own certificate, and none names a pod's address.
      tlsConfig: {insecureSkipVerify: true}
      {{- end }}
      {{- if eq $name "broker" }}
      # Its `namespace` label is the tenant's.
      honorLabels: true
      {{- end }}
{{- end }}
{{- if $monitoring.alerts }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "phoneyard.metadata" (list . "alerts") | nindent 2 }}
    {{- range $key, $value := $monitoring.labels }}
    {{ quote $key }}: {{ quote $value }}
    {{- end }}
  namespace: {{ .Release.Namespace | quote }}
spec:
  {{- .Files.Get "alerts.yaml" | nindent 2 }}
{{- end }}
{{- end }}
