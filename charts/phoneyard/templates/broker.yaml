{{- $component := list . "broker" -}}
{{- $tls := include "phoneyard.tls" . | fromJson -}}
{{- $authority := get $tls "ca.crt" | b64dec -}}
{{ include "phoneyard.discovery" (list . $authority) }}
{{- if hasKey $tls "tls.key" }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "phoneyard.tlsSecret" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "phoneyard.labels" $component | nindent 4 }}
type: kubernetes.io/tls
data: {{ toJson $tls }}
{{- end }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: {{ .Release.Namespace | quote }}
spec:
  # Hosts register with one broker. They keep their leases while it restarts.
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels:
      {{- include "phoneyard.selector" $component | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "phoneyard.selector" $component | nindent 8 }}
      {{- with $authority }}
      annotations:
        phoneyard.dev/authority: {{ quote . }}
      {{- end }}
    spec:
      serviceAccountName: {{ .Release.Name }}-broker
      {{- include "phoneyard.pod" (list . .Values) | nindent 6 }}
      containers:
        - name: broker
          {{- include "phoneyard.container" (list . "operator") | nindent 10 }}
          command: [phoneyard, broker]
          args:
            - --listen={{ .Values.listenHost }}:{{ .Values.broker.port }}
            - --monitor={{ .Values.listenHost }}:{{ .Values.broker.monitorPort }}
            - --tls-dir=/etc/phoneyard/tls
            {{- if not $authority }}
            - --publish-authority
            {{- end }}
          env:
            {{- include "phoneyard.scratch" . | nindent 12 }}
          ports:
            - {name: grpc, containerPort: {{ .Values.broker.port }}}
            - {name: metrics, containerPort: {{ .Values.broker.monitorPort }}}
          resources: {{ toJson .Values.broker.resources }}
          {{- include "phoneyard.probes" (list "HTTPS" "metrics" "/healthz" "/readyz") | nindent 10 }}
          {{- include "phoneyard.restricted" . | nindent 10 }}
          volumeMounts:
            - {name: tls, mountPath: /etc/phoneyard/tls, readOnly: true}
            - {name: scratch, mountPath: /scratch}
      volumes:
        - {name: scratch, emptyDir: {}}
        # Its ca.crt must be the one that clients are given, which a user's Secret may lack.
        - name: tls
          projected:
            sources:
              - secret:
                  name: {{ include "phoneyard.tlsSecret" . | quote }}
                  items:
                    - {key: tls.crt, path: tls.crt}
                    - {key: tls.key, path: tls.key}
              {{- if not $authority }}
                    - {key: ca.crt, path: ca.crt}
              {{- else }}
              - downwardAPI:
                  items:
                    - path: ca.crt
                      fieldRef: {fieldPath: "metadata.annotations['phoneyard.dev/authority']"}
              {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: {{ .Release.Namespace | quote }}
spec:
  type: {{ .Values.broker.serviceType }}
  selector:
    {{- include "phoneyard.selector" $component | nindent 4 }}
  ports:
    - {name: grpc, port: {{ .Values.broker.port }}, targetPort: grpc, appProtocol: tls}
