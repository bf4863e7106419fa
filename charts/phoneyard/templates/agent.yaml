{{- $component := list . "agent" -}}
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
      enableServiceLinks: false
      nodeSelector: {{ toJson .Values.agent.nodeSelector }}
      tolerations: {{ toJson .Values.agent.tolerations }}
      containers:
        - name: agent
          image: {{ include "phoneyard.image" (list . "operator") | quote }}
          imagePullPolicy: {{ .Values.images.pullPolicy }}
          command: [phoneyard, host]
          args:
            - --node=$(NODE_NAME)
            - --listen={{ .Values.listenHost }}:{{ .Values.agent.port }}
            - --advertise=$(POD_IP)
            - --key-dir=/var/lib/phoneyard/adb
            - --ready-file=/run/phoneyard/ready
            - {{ .Values.agent.usb | ternary "--usb" "--no-usb" }}
            {{- with .Values.agent.monitorPort }}
            - --monitor={{ $.Values.listenHost }}:{{ . }}
          ports:
            - {name: metrics, containerPort: {{ . }}}
            {{- end }}
          env:
            - {name: NODE_NAME, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
            - {name: POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
          resources: {{ toJson .Values.agent.resources }}
          readinessProbe:
            exec: {command: [test, -f, /run/phoneyard/ready]}
            timeoutSeconds: 10
          securityContext:
            # The kubelet makes the key's folder, and the kernel the USB devices, for root.
            runAsUser: 0
            privileged: {{ .Values.agent.usb }}
          volumeMounts:
            - {name: run, mountPath: /run/phoneyard}
            - {name: key, mountPath: /var/lib/phoneyard/adb}
            {{- if .Values.agent.usb }}
            - {name: usb, mountPath: /dev/bus/usb}
            {{- end }}
      volumes:
        - {name: run, emptyDir: {}}
        - name: key
          hostPath: {path: {{ quote .Values.agent.keyHostPath }}, type: DirectoryOrCreate}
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
    verbs: [list, create, patch]
  - apiGroups: [phoneyard.dev]
    resources: [phonedevices/status]
    verbs: [patch]
  - apiGroups: [phoneyard.dev]
    resources: [phonedevices/host] # the broker asks, before it takes an agent's phones
    verbs: [create]
