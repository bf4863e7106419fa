{{/*
What a storage Secret holds, as JSON in a Secret's encoding, or nothing if the chart has no store.
It may make new keys, so call it once.
*/}}
{{- define "phoneyard.storage" -}}
{{- $storage := .Values.storage -}}
{{- $chosen := dict "s3.endpoint" $storage.s3.endpoint "existingSecret" $storage.existingSecret "minio.enabled" $storage.minio.enabled -}}
{{- if gt (values $chosen | compact | len) 1 -}}
  {{- fail "set only one of storage.s3.endpoint, storage.existingSecret and storage.minio.enabled" -}}
{{- end -}}
{{- $data := dict -}}
{{- if $storage.minio.enabled -}}
  {{- $name := printf "%s-minio" .Release.Name -}}
  {{- $stored := (lookup "v1" "Secret" .Release.Namespace $name).data | default dict -}}
  {{- $data = dict
    "endpoint" (printf "http://%s.%s.svc:9000" $name .Release.Namespace | b64enc)
    "bucket" (b64enc $storage.minio.bucket)
    "accessKey" ($stored.accessKey | default (b64enc "phoneyard"))
    "secretKey" ($stored.secretKey | default (randAlphaNum 40 | b64enc))
  -}}
{{- else if $storage.s3.endpoint -}}
  {{- range $key := list "endpoint" "bucket" "accessKey" "secretKey" "region" -}}
    {{- if get $storage.s3 $key -}}
      {{- $_ := set $data $key (get $storage.s3 $key | b64enc) -}}
    {{- else if ne $key "region" -}}
      {{- fail (printf "storage.s3.endpoint needs storage.s3.%s" $key) -}}
    {{- end -}}
  {{- end -}}
{{- else if $storage.existingSecret -}}
  {{- $stored := (lookup "v1" "Secret" .Release.Namespace $storage.existingSecret).data | default dict -}}
  {{- $data = pick $stored "endpoint" "bucket" "accessKey" "secretKey" "region" -}}
  {{- range list "endpoint" "bucket" "accessKey" "secretKey" -}}
    {{- if not (get $data .) -}}
      {{- fail (printf "storage.existingSecret: found no %s in Secret %s of namespace %s" . $storage.existingSecret $.Release.Namespace) -}}
    {{- end -}}
  {{- end -}}
{{- else if or $storage.s3.accessKey $storage.s3.secretKey -}}
  {{- fail "the keys in storage.s3 need storage.s3.endpoint" -}}
{{- end -}}
{{ toJson $data }}
{{- end }}

{{/* The store for trying things out. Takes a list of the root and what `phoneyard.storage` gave. */}}
{{- define "phoneyard.minio" -}}
{{- $root := first . -}}
{{- $minio := $root.Values.storage.minio -}}
{{- $component := list $root "minio" -}}
{{- $name := printf "%s-minio" $root.Release.Name -}}
apiVersion: v1
kind: Secret
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: {{ $root.Release.Namespace | quote }}
  {{- if $minio.persistence.enabled }}
  annotations: {helm.sh/resource-policy: keep}
  {{- end }}
data: {{ toJson (last .) }}
{{- if $minio.persistence.enabled }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: {{ $root.Release.Namespace | quote }}
  annotations: {helm.sh/resource-policy: keep}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: {{ quote $minio.persistence.size }}}
  {{- with $minio.persistence.storageClassName }}
  storageClassName: {{ quote . }}
  {{- end }}
{{- end }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: {{ $root.Release.Namespace | quote }}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels:
      {{- include "phoneyard.selector" $component | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "phoneyard.selector" $component | nindent 8 }}
    spec:
      {{- include "phoneyard.pod" (list $root $root.Values) | nindent 6 }}
      automountServiceAccountToken: false
      securityContext: {fsGroup: 65532, fsGroupChangePolicy: OnRootMismatch}
      initContainers:
        # To a MinIO with one drive, each folder is a bucket.
        - name: bucket
          {{- include "phoneyard.container" (list $root "operator") | nindent 10 }}
          command: [mkdir, -p, /data/{{ $minio.bucket }}]
          resources: {{ toJson $minio.resources }}
          {{- include "phoneyard.restricted" . | nindent 10 }}
          volumeMounts:
            - {name: data, mountPath: /data}
      containers:
        - name: minio
          {{- include "phoneyard.container" $component | nindent 10 }}
          command: [minio, server]
          args: [/data, "--address=:9000", --certs-dir=/scratch/certs]
          env:
            - {name: MINIO_ROOT_USER, valueFrom: {secretKeyRef: {name: {{ $name }}, key: accessKey}}}
            - {name: MINIO_ROOT_PASSWORD, valueFrom: {secretKeyRef: {name: {{ $name }}, key: secretKey}}}
            - {name: MINIO_BROWSER, value: "off"}
            - {name: MINIO_UPDATE, value: "off"}
            {{- include "phoneyard.scratch" . | nindent 12 }}
          ports:
            - {name: s3, containerPort: 9000}
          resources: {{ toJson $minio.resources }}
          {{- include "phoneyard.probes" (list "HTTP" "s3" "/minio/health/live" "/minio/health/cluster") | nindent 10 }}
          {{- include "phoneyard.restricted" . | nindent 10 }}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: scratch, mountPath: /scratch}
      volumes:
        - {name: scratch, emptyDir: {}}
        {{- if $minio.persistence.enabled }}
        - {name: data, persistentVolumeClaim: {claimName: {{ $name }}}}
        {{- else }}
        - {name: data, emptyDir: {}}
        {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: {{ $root.Release.Namespace | quote }}
spec:
  selector:
    {{- include "phoneyard.selector" $component | nindent 4 }}
  ports:
    - {name: s3, port: 9000, targetPort: s3}
{{- end }}
