# A plain Prometheus can load this file too, if its jobs have these names.
groups:
  - name: phoneyard
    rules:
      - alert: PhoneyardBrokerDown
        expr: absent(up{job="phoneyard-broker"} == 1)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The broker is down. Leases go on, but none can start.
      - alert: PhoneyardOperatorDown
        expr: absent(up{job="phoneyard-operator"} == 1)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The operator is down. No stage starts, and no pool changes.
      - alert: PhoneyardOperatorStalled
        # Its probe restarts it within minutes, so the alert has to outlast the stall.
        expr: max(max_over_time(phoneyard_operator_stalled[30m])) == 1
        labels: {severity: warning}
        annotations:
          summary: A watch or the queue of the operator stalled in the last half hour.
      - alert: PhoneyardAgentDown
        expr: max by (pod) (up{job="phoneyard-agent"}) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The agent {{ $labels.pod }} does not answer."
      - alert: PhoneyardQueueWaiting
        expr: sum by (namespace) (phoneyard_waiting_requests) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "The queue of namespace {{ $labels.namespace }} has not emptied for half an hour."
      - alert: PhoneyardPhoneQuarantined
        expr: max by (device, reason) (phoneyard_device_quarantined) == 1
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "Phone {{ $labels.device }} stays in quarantine: {{ $labels.reason }}."
      - alert: PhoneyardBatteryHot
        expr: max by (device) (phoneyard_device_battery_celsius) > 45
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "The battery of phone {{ $labels.device }} is at {{ $value }} °C."
      - alert: PhoneyardAuditFailing
        expr: sum(increase(phoneyard_audit_failures_total[15m])) > 0
        labels: {severity: critical}
        annotations:
          summary: The broker could not write lines of its audit log.
