format: 1
id: hub
name: Hub
package: org.example.hub
icon: apps
color: "#188038"
split: test
home: home
pages:
  home:
    body:
      - {each: "select id, name from mini_apps", button: "{name}", do: [launch: "{id}"]}
