{{- $component := list . "broker" -}}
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
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      tolerations: {{ toJson .Values.tolerations }}
      containers:
        - name: broker
          image: {{ include "phoneyard.image" (list . "operator") | quote }}
          imagePullPolicy: {{ .Values.images.pullPolicy }}
          command: [phoneyard, broker]
          args:
            - --listen={{ .Values.listenHost }}:{{ .Values.broker.port }}
          ports:
            - {name: grpc, containerPort: {{ .Values.broker.port }}}
          resources: {{ toJson .Values.broker.resources }}
          {{- include "phoneyard.probes" (dict "grpc" (dict "port" (int .Values.broker.port))) | nindent 10 }}
          {{- include "phoneyard.restricted" . | nindent 10 }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: {{ .Release.Namespace | quote }}
spec:
  selector:
    {{- include "phoneyard.selector" $component | nindent 4 }}
  ports:
    - {name: grpc, port: {{ .Values.broker.port }}, targetPort: grpc, appProtocol: grpc}
