format: 1
id: notes
name: Notes
package: org.example.notes
icon: note
color: "#1A73E8"
state: ["create table notes (id integer primary key, title text)"]
seed: ["insert into notes (title) values ('Old list')"]
home: home
pages:
  home:
    title: Notes
    body:
      - {button: New note, do: [open: edit]}
      - {each: "select id, title from notes", button: "{title}", do: [open: note]}
  edit:
    title: New note
    fields: {title: ""}
    body:
      - {input: title, hint: Title}
      - button: Save
        do:
          - {require: ":title != ''", else: Give it a title}
          - sql: insert into notes (title) values (:title)
          - back: home
  note:
    title: "{title}"
    takes: [id]
    query: select title from notes where id = :id
    body:
      - {button: Delete, do: [sql: "delete from notes where id = :id", back: home]}
