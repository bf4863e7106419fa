{{- with $data := include "phoneyard.storage" . | fromJson }}
{{- if $.Values.storage.minio.enabled }}
{{ include "phoneyard.minio" (list $ $data) }}
{{- end }}
{{- range $.Values.storage.namespaces }}
{{- $isOriginal := and (eq . $.Release.Namespace) (eq $.Values.storage.existingSecret "phoneyard-storage") }}
{{- if not $isOriginal }}
---
apiVersion: v1
kind: Secret
metadata:
  name: phoneyard-storage
  namespace: {{ quote . }}
  labels:
    {{- include "phoneyard.labels" (list $ "storage") | nindent 4 }}
data: {{ toJson $data }}
{{- end }}
{{- end }}
{{- end }}
