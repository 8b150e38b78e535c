# Alert rules for the tables' /metrics. See docs/floor.md.
groups:
  - name: studtable
    rules:
      - alert: StudtablePrizeWaiting
        expr: studtable_prizes_waiting > 0
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: A prize at {{ $labels.instance }} is waiting for a supervisor.

      - alert: StudtableHeld
        expr: studtable_state{state="held"} == 1
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: Play is held at {{ $labels.instance }}.

      - alert: StudtableDeviceDead
        expr: studtable_device == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: The {{ $labels.device }} at {{ $labels.instance }} is not working.

      - alert: StudtableCopyStale
        expr: studtable_copy_behind == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The records of {{ $labels.instance }} are not reaching the {{ $labels.place }}.

      # A table that is not answering has none of the metrics above.
      - alert: StudtableDown
        expr: studtable_up == 0 or up{job="studtable"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: The table at {{ $labels.instance }} is not answering.
