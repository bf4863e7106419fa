{{- if .Values.monitoring.enabled }}
{{- $monitoring := .Values.monitoring }}
{{- $ports := dict "operator" .Values.operator.monitorPort "broker" .Values.broker.monitorPort }}
{{- if and .Values.agent.enabled .Values.agent.monitorPort }}
{{- $_ := set $ports "agent" .Values.agent.monitorPort }}
{{- end }}
{{- range $name, $port := $ports }}
{{- $metrics := list $ (printf "%s-metrics" $name) }}
---
# Not the broker's own Service, which may face the world.
apiVersion: v1
kind: Service
metadata:
  {{- include "phoneyard.metadata" $metrics | nindent 2 }}
  namespace: {{ $.Release.Namespace | quote }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    {{- include "phoneyard.selector" (list $ $name) | nindent 4 }}
  ports:
    - {name: metrics, port: {{ $port }}}
---
{{ include "phoneyard.monitor" (list $ $name "ServiceMonitor") }}
spec:
  selector:
    matchLabels:
      {{- include "phoneyard.selector" $metrics | nindent 6 }}
  endpoints:
    {{- include "phoneyard.scrape" (list $ $name) | nindent 4 }}
{{- end }}
---
# Pools are in tenants' namespaces, where the chart has no Service.
{{ include "phoneyard.monitor" (list . "pools" "PodMonitor") }}
spec:
  namespaceSelector: {any: true}
  selector:
    matchExpressions: [{key: phoneyard.dev/pool, operator: Exists}]
  podMetricsEndpoints:
    {{- include "phoneyard.scrape" (list . "pools") | nindent 4 }}
{{- if $monitoring.alerts }}
---
{{ include "phoneyard.monitor" (list . "alerts" "PrometheusRule") }}
spec:
  {{- .Files.Get "alerts.yaml" | nindent 2 }}
{{- end }}
{{- end }}

{{- /* All but the spec. Takes a list of the root, a component's name and a kind. */}}
{{- define "phoneyard.monitor" -}}
apiVersion: monitoring.coreos.com/v1
kind: {{ last . }}
metadata:
  {{- include "phoneyard.metadata" (initial .) | nindent 2 }}
    {{- range $key, $value := (first .).Values.monitoring.labels }}
    {{ quote $key }}: {{ quote $value }}
    {{- end }}
  namespace: {{ (first .).Release.Namespace | quote }}
{{- end }}

{{- /* Takes a list of the root and a component's name. */}}
{{- define "phoneyard.scrape" -}}
- port: metrics
  interval: {{ (first .).Values.monitoring.interval }}
  relabelings: [{action: replace, targetLabel: job, replacement: phoneyard-{{ last . }}}]
  {{- if ne (last .) "operator" }}
  scheme: https
  # A host signs its own certificate, and none names a pod's address.
  tlsConfig: {insecureSkipVerify: true}
  {{- end }}
  {{- if eq (last .) "broker" }}
  # Its `namespace` label is the tenant's.
  honorLabels: true
  {{- end }}
{{- end }}
