{{- /* Templates, because Helm never upgrades what is in a chart's crds/ folder. */}}
{{- if .Values.crds.install }}
{{- $labels := include "phoneyard.selector" (list . "definitions") | fromYaml }}
{{- $metadata := dict "labels" $labels "annotations" (dict "helm.sh/resource-policy" "keep") }}
{{- range $path, $_ := .Files.Glob "definitions/*.yaml" }}
---
{{ mergeOverwrite ($.Files.Get $path | fromYaml) (dict "metadata" $metadata) | toJson }}
{{- else }}
{{- fail "the chart's definitions folder, a link to the repository's crds folder, is empty" }}
{{- end }}
{{- end }}
