- id: notes.add
  goal: Add a note called {title}
  suites: [notes]
  parameters: {title: {choice: [Tea, Zoë, 名前]}}
  checks: [sql: select count(*) from changed_notes where title = :title]
  changes: [add: notes]
  reference: [tap: Notes, tap: New note, tap: Title, type: "{title}", tap: Save]

- id: notes.first
  goal: What is the first note called?
  suites: [notes]
  facts: {title: {sql: select title from notes where id = 1}}
  checks: [{says: "{title}", among: select title from notes}]
  reference: [tap: Notes, tap: "{title}", answer: "It is {title}."]

- id: notes.sum
  goal: What is 20 and 22?
  suites: [quick]
  maxSteps: 2
  checks: [says: "42"]
  reference: [answer: "42"]
