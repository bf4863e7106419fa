{{/*
The broker's certificate as JSON, in a Secret's encoding. It may make a new one, so call it once.
Only one that the chart makes has a key, and ca.crt is empty if the broker is to publish it.
*/}}
{{- define "phoneyard.tls" -}}
{{- $tls := .Values.broker.tls -}}
{{- $stored := lookup "v1" "Secret" .Release.Namespace (include "phoneyard.tlsSecret" .) -}}
{{- $data := $stored.data | default dict -}}
{{- if and $tls.secretName $tls.issuerRef -}}
  {{- fail "set only one of broker.tls.secretName and broker.tls.issuerRef" -}}
{{- else if $tls.issuerRef -}}
  {{- $data = dict "ca.crt" (b64enc $tls.authority) -}}
{{- else if $tls.secretName -}}
  {{- $authority := $tls.authority | b64enc | default (get $data "ca.crt") -}}
  {{- if not $authority -}}
    {{- fail (printf "found no ca.crt in Secret %s: create it first, or set broker.tls.authority" $tls.secretName) -}}
  {{- end -}}
  {{- $data = dict "ca.crt" $authority -}}
{{- else if $tls.authority -}}
  {{- fail "broker.tls.authority needs broker.tls.secretName or broker.tls.issuerRef" -}}
{{- else if not $data -}}
  {{- $names := include "phoneyard.brokerNames" . | fromJsonArray -}}
  {{- $authority := genCA "phoneyard" 3650 -}}
  {{- $issued := genSignedCert "phoneyard-broker" nil $names 3650 $authority -}}
  {{- $data = dict "ca.crt" (b64enc $authority.Cert) "tls.crt" (b64enc $issued.Cert) "tls.key" (b64enc $issued.Key) -}}
{{- end -}}
{{ toJson $data }}
{{- end }}

{{- define "phoneyard.tlsSecret" -}}
{{- $tls := .Values.broker.tls -}}
{{ $tls.secretName | default (printf "%s-broker-%s" .Release.Name (empty $tls.issuerRef | ternary "tls" "issued")) }}
{{- end }}

{{/* As JSON. Phoneyard's clients check the first, and the others are for those that cannot. */}}
{{- define "phoneyard.brokerNames" -}}
{{- $service := printf "%s-broker" .Release.Name -}}
{{- $inNamespace := printf "%s.%s" $service .Release.Namespace -}}
{{ list "phoneyard-broker" $service $inNamespace (printf "%s.svc" $inNamespace) | uniq | toJson }}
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
  {{- with last . }}
  ca.crt: {{ quote . }}
  {{- end }}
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
