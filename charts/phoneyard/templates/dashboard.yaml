{{- if .Values.dashboard.enabled }}
{{- $component := list . "dashboard" }}
{{- $dashboard := .Values.dashboard }}
{{- $name := printf "%s-dashboard" .Release.Name }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: {{ .Release.Namespace | quote }}
spec:
  # Sessions are in its memory.
  replicas: 1
  selector:
    matchLabels:
      {{- include "phoneyard.selector" $component | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "phoneyard.selector" $component | nindent 8 }}
    spec:
      serviceAccountName: {{ $name }}
      {{- include "phoneyard.pod" (list . .Values) | nindent 6 }}
      containers:
        - name: dashboard
          {{- include "phoneyard.container" (list . "operator") | nindent 10 }}
          command: [phoneyard, dashboard]
          args:
            - --shared
            - --listen={{ .Values.listenHost }}:{{ $dashboard.port }}
            - --namespace={{ first .Values.storage.namespaces | default "default" }}
            {{- range $dashboard.hosts }}
            - --allow-host={{ . }}
            {{- end }}
          env:
            {{- include "phoneyard.scratch" . | nindent 12 }}
          ports:
            - {name: http, containerPort: {{ $dashboard.port }}}
          resources: {{ toJson $dashboard.resources }}
          {{- include "phoneyard.probes" (list "HTTP" "http" "/healthz" "/healthz") | nindent 10 }}
          {{- include "phoneyard.restricted" . | nindent 10 }}
          volumeMounts:
            - {name: scratch, mountPath: /scratch}
      volumes:
        - {name: scratch, emptyDir: {}}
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
    - {name: http, port: {{ $dashboard.port }}, targetPort: http}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: {{ .Release.Namespace | quote }}
---
# Its only right. It shows episodes to viewers who may read runs but not the store's keys.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
rules:
  - {apiGroups: [""], resources: [secrets], resourceNames: [phoneyard-storage], verbs: [get]}
{{- range .Values.storage.namespaces }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: {{ quote . }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ $name }}, namespace: {{ $.Release.Namespace | quote }}}
{{- end }}
{{- if .Values.networkPolicy.enabled }}
---
{{ include "phoneyard.networkPolicy" (list . "dashboard" (list (dict "ports" (list (dict "port" "http"))))) }}
{{- end }}
{{- end }}
