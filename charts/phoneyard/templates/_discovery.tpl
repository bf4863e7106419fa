{{/*
The broker's certificate as JSON, in a Secret's encoding. It may make a new one, so call it once.
*/}}
{{- define "phoneyard.tls" -}}
{{- $tls := .Values.broker.tls -}}
{{- $stored := lookup "v1" "Secret" .Release.Namespace (include "phoneyard.tlsSecret" .) -}}
{{- $data := $stored.data | default dict -}}
{{- if $tls.secretName -}}
  {{- $authority := $tls.authority | b64enc | default (get $data "ca.crt") -}}
  {{- if not $authority -}}
    {{- fail (printf "found no ca.crt in Secret %s: create it first, or set broker.tls.authority" $tls.secretName) -}}
  {{- end -}}
  {{- $data = dict "ca.crt" $authority "tls.crt" (get $data "tls.crt") -}}
{{- else if not $data -}}
  {{- $service := printf "%s-broker" .Release.Name -}}
  {{- $inNamespace := printf "%s.%s" $service .Release.Namespace -}}
  {{- $names := list "phoneyard-broker" $service $inNamespace (printf "%s.svc" $inNamespace) | uniq -}}
  {{- $authority := genCA "phoneyard" 3650 -}}
  {{- $issued := genSignedCert "phoneyard-broker" nil $names 3650 $authority -}}
  {{- $data = dict "ca.crt" (b64enc $authority.Cert) "tls.crt" (b64enc $issued.Cert) "tls.key" (b64enc $issued.Key) -}}
{{- end -}}
{{ toJson $data }}
{{- end }}

{{- define "phoneyard.tlsSecret" -}}
{{ .Values.broker.tls.secretName | default (printf "%s-broker-tls" .Release.Name) }}
{{- end }}

{{/* What tells clients and hosts where the broker is. Takes a list of the root and a CA's PEM. */}}
{{- define "phoneyard.discovery" -}}
{{- $root := first . -}}
{{- $broker := $root.Values.broker -}}
{{- $component := list $root "discovery" -}}
{{- $service := printf "%s-broker.%s.svc:%d" $root.Release.Name $root.Release.Namespace (int $broker.port) -}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: phoneyard
  namespace: kube-public
  labels:
    {{- include "phoneyard.labels" $component | nindent 4 }}
data:
  address: {{ $broker.address | default $service | quote }}
  {{- with $broker.externalAddress }}
  externalAddress: {{ quote . }}
  {{- end }}
  ca.crt: {{ last . | quote }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: kube-public
rules:
  - {apiGroups: [""], resources: [configmaps], resourceNames: [phoneyard], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "phoneyard.metadata" $component | nindent 2 }}
  namespace: kube-public
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $root.Release.Name }}-discovery}
subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:authenticated"}
{{- end }}
