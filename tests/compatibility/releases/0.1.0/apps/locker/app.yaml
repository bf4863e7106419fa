format: 1
id: locker
name: Locker
package: org.example.locker
icon: locker
color: "#1A73E8"
host: hub
state: [create table opened (day text)]
home: home
pages:
  home:
    body:
      - {button: Open it, do: [sql: "insert into opened values (date('now'))"]}
  parcel: {title: "Parcel {code}", takes: [code]}
