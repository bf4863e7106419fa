id: locker.open
goal: Open the locker
checks: [sql: select day = '2026-03-09' from opened]
changes: [add: opened]
reference: [tap: Hub, tap: Locker, tap: Open it]
