# Tables that every app can read.
people:
  columns: [name]
  rows: [
    [Alice], [Bruno], [Carmen], [Dmitri], [Elena], [Farid], [Grace], [Hugo],
    [Ingrid], [Jamal], [Kenji], [Lucy], [Mohammed], [Nora], [Oscar], [Priya],
    [Quentin], [Rosa], [Sven], [Tariq], [Uma], [Victor], [Wendy], [Zoe],
  ]
