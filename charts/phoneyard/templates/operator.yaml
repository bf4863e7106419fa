{{- $component := list . "operator" -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: {{ .Release.Namespace | quote }}
spec:
  # It elects no leader, so two must never overlap.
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
      serviceAccountName: {{ .Release.Name }}-operator
      {{- include "phoneyard.pod" (list . .Values) | nindent 6 }}
      containers:
        - name: operator
          {{- include "phoneyard.container" (list . "operator") | nindent 10 }}
          command: [phoneyard, operator]
          args:
            - --world-image={{ include "phoneyard.image" (list . "world") }}
            - --trainer-image={{ include "phoneyard.image" (list . "trainer") }}
            - --vllm-image={{ include "phoneyard.image" (list . "vllm") }}
            - --emulator-image={{ include "phoneyard.image" (list . "emulator") }}
            - --operator-image={{ include "phoneyard.image" (list . "operator") }}
            {{- with .Values.pools.monitorPort }}
            - --pool-monitor-port={{ . }}
            {{- end }}
            - --pull-policy={{ .Values.images.pullPolicy }}
            {{- range .Values.images.pullSecrets }}
            - --pull-secret={{ . }}
            {{- end }}
            - --monitor={{ .Values.listenHost }}:{{ .Values.operator.monitorPort }}
          env:
            {{- include "phoneyard.scratch" . | nindent 12 }}
          ports:
            - {name: metrics, containerPort: {{ .Values.operator.monitorPort }}}
          resources: {{ toJson .Values.operator.resources }}
          {{- include "phoneyard.probes" (list "HTTP" "metrics" "/healthz" "/readyz") | nindent 10 }}
          {{- include "phoneyard.restricted" . | nindent 10 }}
          volumeMounts:
            - {name: scratch, mountPath: /scratch}
      volumes:
        - {name: scratch, emptyDir: {}}
---
{{ include "phoneyard.account" $component }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
rules:
  - apiGroups: [phoneyard.dev]
    resources: [rlruns, mockapppools]
    verbs: [get, list, watch]
  - apiGroups: [phoneyard.dev]
    resources: [rlruns/status, mockapppools/status]
    verbs: [patch]
  - apiGroups: [phoneyard.dev]
    resources: [phoneleases, mockapppools/host] # only to grant them to stages and pools
    verbs: [create]
  - apiGroups: [phoneyard.dev]
    resources: [phoneleases, phonequotas] # to scale pools, and to take idle pods away first
    verbs: [list]
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch, create, delete]
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, list, watch, create, patch]
  - apiGroups: [""]
    resources: [secrets] # only to check that the Secrets that a run names have their keys
    verbs: [get]
  - apiGroups: [""]
    resources: [serviceaccounts, services]
    verbs: [get, create, patch]
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [networking.k8s.io]
    resources: [networkpolicies] # to close a stage's servers to other pods
    verbs: [get, create, patch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings]
    verbs: [get, create, patch]
