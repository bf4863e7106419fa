{{- if .Values.agent.enabled }}
{{- $component := list . "agent" }}
{{- $asRoot := or .Values.agent.usb .Values.agent.keyHostPath }}
apiVersion: apps/v1
kind: DaemonSet
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: {{ .Release.Namespace | quote }}
spec:
  selector:
    matchLabels:
      {{- include "phoneyard.selector" $component | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "phoneyard.selector" $component | nindent 8 }}
    spec:
      serviceAccountName: {{ .Release.Name }}-agent
      {{- include "phoneyard.pod" (list . .Values.agent) | nindent 6 }}
      {{- if not $asRoot }}
      securityContext: {fsGroup: 65532}
      {{- end }}
      containers:
        - name: agent
          {{- include "phoneyard.container" (list . "operator") | nindent 10 }}
          command: [phoneyard, host]
          args:
            - --node=$(NODE_NAME)
            - --listen={{ .Values.listenHost }}:{{ .Values.agent.port }}
            - --advertise=$(POD_IP)
            - --key-dir=/var/lib/phoneyard/adb
            - --apk-dir=/var/cache/phoneyard/apks
            {{- if .Values.agent.keySecretName }}
            - --adb-key=/etc/phoneyard/adb/adbkey
            {{- end }}
            {{- if .Values.agent.chargeHookConfigMap }}
            - --charge-hook=/etc/phoneyard/charge/hook
            {{- end }}
            {{- if not .Values.agent.monitorPort }}
            - --ready-file=/scratch/ready
            {{- end }}
            - {{ .Values.agent.usb | ternary "--usb" "--no-usb" }}
            {{- with .Values.agent.monitorPort }}
            - --monitor={{ $.Values.listenHost }}:{{ . }}
          ports:
            - {name: metrics, containerPort: {{ . }}}
            {{- end }}
          env:
            - {name: NODE_NAME, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
            - {name: POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
            {{- include "phoneyard.scratch" . | nindent 12 }}
            {{- with $name := .Values.agent.storageSecretName }}
            {{- range $key := list "endpoint" "bucket" "accessKey" "secretKey" "region" }}
            - name: PHONEYARD_S3_{{ $key | snakecase | upper }}
              valueFrom:
                secretKeyRef: {name: {{ quote $name }}, key: {{ $key }}, optional: {{ eq $key "region" }}}
            {{- end }}
            {{- end }}
          resources: {{ toJson .Values.agent.resources }}
          {{- if .Values.agent.monitorPort }}
          {{- include "phoneyard.probes" (list "HTTPS" "metrics" "/healthz" "/readyz") | nindent 10 }}
          {{- else }}
          readinessProbe:
            exec: {command: [test, -f, /scratch/ready]}
            timeoutSeconds: 10
          {{- end }}
          {{- if $asRoot }}
          securityContext:
            # The kubelet makes the key's folder, and the kernel the USB devices, for root.
            runAsUser: 0
            readOnlyRootFilesystem: true
            {{- if .Values.agent.usb }}
            privileged: true
            {{- else }}
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
            {{- end }}
          {{- else }}
          {{- include "phoneyard.restricted" . | nindent 10 }}
          {{- end }}
          volumeMounts:
            - {name: scratch, mountPath: /scratch}
            - {name: key, mountPath: /var/lib/phoneyard/adb}
            - {name: apks, mountPath: /var/cache/phoneyard/apks}
            {{- if .Values.agent.keySecretName }}
            - {name: trusted-key, mountPath: /etc/phoneyard/adb, readOnly: true}
            {{- end }}
            {{- if .Values.agent.chargeHookConfigMap }}
            - {name: charge-hook, mountPath: /etc/phoneyard/charge, readOnly: true}
            {{- end }}
            {{- if .Values.agent.usb }}
            - {name: usb, mountPath: /dev/bus/usb}
            {{- end }}
      volumes:
        - {name: scratch, emptyDir: {}}
        {{- with .Values.agent.keyHostPath }}
        - {name: key, hostPath: {path: {{ quote . }}, type: DirectoryOrCreate}}
        {{- else }}
        - {name: key, emptyDir: {}}
        {{- end }}
        - {name: apks, emptyDir: {}}
        {{- with .Values.agent.keySecretName }}
        - {name: trusted-key, secret: {secretName: {{ quote . }}, defaultMode: 0400}}
        {{- end }}
        {{- with .Values.agent.chargeHookConfigMap }}
        - {name: charge-hook, configMap: {name: {{ quote . }}, defaultMode: 0555}}
        {{- end }}
        {{- if .Values.agent.usb }}
        - {name: usb, hostPath: {path: /dev/bus/usb}}
        {{- end }}
---
{{ include "phoneyard.account" $component }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
rules:
  - apiGroups: [phoneyard.dev]
    resources: [phonedevices]
    verbs: [list, watch, create, patch, delete] # it deletes only its placeholders
  - apiGroups: [phoneyard.dev]
    resources: [phoneprofiles]
    verbs: [list, watch]
  - apiGroups: [phoneyard.dev]
    resources: [phonedevices/status]
    verbs: [patch]
  - apiGroups: [phoneyard.dev]
    resources: [phonedevices/host] # the broker asks, before it takes an agent's phones
    verbs: [create]
{{- end }}
