# yaml-language-server: $schema=../../spec/app.schema.json
format: 1
id: potlark
name: Potlark
domain: food
package: org.example.potlark
icon: pot_steam
color: "#A8501E"
theme: {font: dm_sans, headings: playfair, bar: large, page: tinted, second: "#5B7B3A"}
notifications:
  - {title: "What's for dinner?", text: Plan the week and we will write the shopping list., open: plan}

content:
  dishes:
    columns: [name, course, emoji, minutes, kcal, blurb]
    rows:
      - [Lemon Garlic Spaghetti, Vegetarian, 🍝🍋, 20, 540, Bright and buttery; ready as soon as the pasta is.]
      - [Chickpea Coconut Curry, Vegetarian, 🍛🥥, 35, 610, A mild cupboard curry that is better the next day.]
      - [Mushroom Risotto, Vegetarian, 🍚🍄, 45, 580, Slow stirring is the only secret.]
      - [Honey Roast Chicken, Meat, 🍗🥕, 60, 690, "One tray, sticky edges and hardly any washing up."]
      - [Smoky Beef Tacos, Meat, 🌮🍅, 25, 640, Put it all on the table and let people build their own.]
      - [Ginger Pork Noodles, Meat, 🍜🥢, 18, 595, Faster than a takeaway.]
      - [Herb Baked Salmon, Fish, 🥘🐟🥔, 30, 520, Crisp potatoes under a soft fillet.]
      - [Prawn Fried Rice, Fish, 🍤🍚, 22, 480, The best use for yesterday's rice.]
      - [Roast Tomato Soup, Soup, 🥣🍅, 50, 260, Roasting sweetens even winter tomatoes.]
      - [Carrot Lentil Soup, Soup, 🥣🥕, 40, 330, "Thick, golden and good from the freezer."]
      - [Blueberry Pancakes, Baking, 🥞🫐, 24, 420, For slow Sunday mornings.]
      - [Apple Crumble, Baking, 🥧🍎, 55, 460, "Sharp fruit under a deep, sandy top."]
  foods:
    columns: [food, unit, aisle]
    rows: [[Spaghetti, g, Cupboard], [Rice, g, Cupboard], [Noodles, g, Cupboard], [Flour, g, Cupboard],
           [Chickpeas, g, Cupboard], [Lentils, g, Cupboard], [Coconut milk, ml, Cupboard], [Honey, g, Cupboard],
           [Tortillas, "", Cupboard], [Stock, ml, Cupboard], [Lemons, "", Produce], [Garlic, cloves, Produce],
           [Mushrooms, g, Produce], [Carrots, g, Produce], [Tomatoes, g, Produce], [Potatoes, g, Produce],
           [Ginger, g, Produce], [Blueberries, g, Produce], [Apples, "", Produce], [Butter, g, Dairy],
           [Milk, ml, Dairy], [Eggs, "", Dairy], [Chicken thighs, "", Meat and fish], [Minced beef, g, Meat and fish],
           [Minced pork, g, Meat and fish], [Salmon, g, Meat and fish], [Prawns, g, Meat and fish]]
  # How much of each food one serving takes, by the dish's row.
  needs:
    columns: [recipe, food, portion]
    rows: [[1, Spaghetti, 90], [1, Lemons, 0.5], [1, Garlic, 2], [1, Butter, 15],
           [2, Chickpeas, 120], [2, Coconut milk, 100], [2, Ginger, 5], [2, Rice, 70],
           [3, Rice, 80], [3, Mushrooms, 110], [3, Stock, 250], [3, Butter, 20],
           [4, Chicken thighs, 2], [4, Carrots, 130], [4, Honey, 15], [4, Garlic, 1],
           [5, Minced beef, 125], [5, Tortillas, 3], [5, Tomatoes, 80], [5, Garlic, 1],
           [6, Minced pork, 110], [6, Noodles, 85], [6, Ginger, 10], [6, Carrots, 60],
           [7, Salmon, 140], [7, Potatoes, 200], [7, Lemons, 0.5], [7, Butter, 10],
           [8, Prawns, 90], [8, Rice, 75], [8, Eggs, 1], [8, Carrots, 40],
           [9, Tomatoes, 260], [9, Garlic, 2], [9, Stock, 150], [9, Butter, 10],
           [10, Carrots, 150], [10, Lentils, 45], [10, Stock, 300], [10, Ginger, 5],
           [11, Flour, 55], [11, Milk, 70], [11, Eggs, 1], [11, Blueberries, 40],
           [12, Apples, 1], [12, Flour, 45], [12, Butter, 30], [12, Honey, 20]]
  directions:
    columns: [recipe, number, words, timer]
    rows:
      - [1, 1, Boil the spaghetti in well salted water., 9]
      - [1, 2, Soften the sliced garlic in the butter., 3]
      - [1, 3, "Toss it all with lemon zest, juice and a ladle of pasta water.", 1]
      - [2, 1, Fry the grated ginger with a spoon of curry powder., 2]
      - [2, 2, Add the chickpeas and coconut milk and simmer., 20]
      - [2, 3, Steam the rice and spoon the curry over it., 12]
      - [3, 1, Brown the mushrooms in half of the butter., 7]
      - [3, 2, "Add the rice, then the stock a ladle at a time.", 22]
      - [3, 3, "Beat in the other half of the butter, cover and rest.", 4]
      - [4, 1, Roast the chicken with the carrots and garlic in a hot oven., 35]
      - [4, 2, Brush with honey and return to the oven., 12]
      - [4, 3, Rest before serving with the juices., 6]
      - [5, 1, Brown the beef with the garlic and smoked paprika., 8]
      - [5, 2, Add the chopped tomatoes and cook until thick., 11]
      - [5, 3, Warm the tortillas in a dry pan and fill them., 2]
      - [6, 1, Soak the noodles in boiling water., 4]
      - [6, 2, Fry the pork and ginger until crisp., 7]
      - [6, 3, Toss with the noodles and shredded carrots., 2]
      - [7, 1, Roast the sliced potatoes in the butter., 16]
      - [7, 2, Lay the salmon on top and bake., 11]
      - [7, 3, Squeeze the lemon over it and leave to settle., 2]
      - [8, 1, Boil the rice and spread it out to dry., 12]
      - [8, 2, Fry the prawns and diced carrots., 4]
      - [8, 3, "Add the rice and eggs, and stir over a high heat.", 3]
      - [9, 1, Roast the tomatoes and garlic until they blister., 30]
      - [9, 2, Tip into a pan with the stock and simmer., 10]
      - [9, 3, Blend with the butter until smooth., 2]
      - [10, 1, Sweat the carrots and ginger under a lid., 8]
      - [10, 2, Add the lentils and stock and simmer., 25]
      - [10, 3, Blend half of it and stir it back in., 2]
      - [11, 1, "Whisk the flour, milk and eggs, and let it stand.", 10]
      - [11, 2, "Ladle into a hot pan, dot with berries and wait for bubbles.", 3]
      - [11, 3, Flip and cook until golden., 2]
      - [12, 1, Stew the sliced apples with the honey., 8]
      - [12, 2, "Rub the butter into the flour, scatter it on and bake.", 32]
      - [12, 3, Cool a little before serving., 10]

state:
  - >-
    create table recipes (id integer primary key, name text, course text, emoji text, minutes integer, kcal integer,
      blurb text, cook text, rating real, votes integer, saved integer, note text default '')
  - create table meals (id integer primary key autoincrement, day text, recipe integer, servings integer)
  - create table groceries (food text primary key collate nocase, amount real, ticked integer default 0)
  - create table pantry (food text primary key)
  - create table journal (id integer primary key, recipe integer, day text, servings integer, stars integer)
  - >-
    create view week as
    select date('now', (rowid - 1) || ' days') as day, strftime('%A', date('now', (rowid - 1) || ' days')) as weekday
    from people limit 7
  - >-
    create view wanted as
    select food, sum(portion * servings) as amount from meals join needs using (recipe)
    where food not in pantry group by food
  - create table method (recipe integer, number integer, words text, timer integer)
seed:
  - >-
    insert into method
    select recipe, number, words, timer + draw('timer', recipe, number) % (3 + timer / 3) from directions
  - >-
    insert into recipes
    select d.rowid, d.*, (select name from people where rowid = 1 + draw('cook', d.name) % 24),
      (50 - row_number() over (order by draw('rating', name))) / 10.0, 40 + draw('votes', name) % 900,
      draw('saved', name) % 4 = 0, ''
    from dishes d
  - >-
    insert into meals (day, recipe, servings)
    select day, 1 + (draw('menu') % 10 + 3 * row_number() over ()) % 10, 2
    from (select day from week order by draw('meal', day) limit 2)
  - insert into pantry values ('Honey'), ('Flour')
  - >-
    insert into groceries (food) values ('Olive oil'), ('Coffee'), ('Kitchen roll'), ('Oat milk'), ('Black pepper')
  - >-
    insert into journal (recipe, day, servings, stars)
    select id, date('now', -(1 + draw('cooked', id) % 20) || ' days'), 2, 3 + id % 3
    from recipes order by draw('journal', id) limit 4

components:
  photo: {picture: food, key: "{name}", emoji: "{emoji}", radius: field}
  eyebrow: {text: "{upper($it)}", size: 11, face: bold, color: second}
  recipe_tile:
    label: "{name}"
    do: [open: recipe]
    pad: 0
    gap: 0
    card:
      - {photo: , ratio: 1.15, radius: 0}
      - pad: 10
        gap: 3
        column:
          - eyebrow: :course
          - {text: "{name}", font: playfair, size: 16, face: bold, lines: 2}
          - {gap: 8, row: [{meta: "{minutes} min", icon: clock_outline, size: 12}, {meta: "{rating:.1f}", icon: star, color: amber, size: 12}]}
  recipe_line:
    label: "{name}"
    do: [open: recipe]
    gap: 12
    row:
      - {photo: , width: 62, ratio: 1}
      - {weight: 1, gap: 2, column: [{text: "{name}", font: playfair, size: 16, face: bold}, caption: $it]}

tabs:
  - {label: Recipes, icon: book_open_page_variant, page: home}
  - {label: Plan, icon: calendar_week, page: plan}
  - {label: Shopping, icon: basket, page: shopping}
  - {label: Kitchen, icon: chef_hat, page: kitchen}

home: home
pages:
  home:
    bar: plain
    toolbar: [{text: Potlark, size: 28, face: bold, color: accent}]
    actions: [{label: Search, icon: magnify, do: [open: search]}]
    fields: {shelf: All}
    header: [{chips: shelf, options: [All, Vegetarian, Meat, Fish, Soup, Baking], pad: [4, 16, 8, 16]}]
    pad: [8, 16]
    gap: 14
    body:
      - when: :shelf = 'All'
        each: select * from recipes order by draw('today', id) limit 1
        hero: [{text: RECIPE OF THE DAY, size: 11, face: bold}, title: "{name}"]
        picture: food
        key: "{name}"
        emoji: "{emoji}"
        ratio: 1.5
        radius: card
        do: [open: recipe]
      - {gap: 12, grid: [{each: "select * from recipes where :shelf in (course, 'All') order by draw(id)", recipe_tile: }]}

  search:
    bar: plain
    toolbar: [{search: words, hint: Dish or ingredient, weight: 1, margin: [0, 12, 0, 0]}]
    pad: 16
    gap: 14
    body:
      - each: >-
          select * from recipes r where instr(lower(name || (select group_concat(food) from needs where recipe = r.id)),
            lower(trim(:words))) order by name
        recipe_line: "{minutes} min · {kcal} kcal a serving"
        empty: [{blank: No recipes match, text: Try a single ingredient.}]

  recipe:
    takes: [id]
    query: select * from recipes where id = :id
    title: "{name}"
    bar: overlay
    fields: {servings: 2}
    actions:
      - {label: Save, icon: bookmark_outline, when: not :saved, do: &save [sql: update recipes set saved = not saved where id = :id]}
      - {label: Unsave, icon: bookmark, when: ":saved", do: *save}
    body:
      - {photo: , height: 210, radius: 0}
      - pad: 16
        gap: 10
        column:
          - eyebrow: :course || ' · by ' || :cook
          - {text: "{name}", size: 27, face: bold}
          - {gap: 8, row: [stars: ":rating", caption: "{rating:.1f} ({votes}) · {minutes} min · {kcal} kcal"]}
          - {text: "{blurb}", font: lora, color: muted}
          - card:
              - row: [{section: Ingredients, weight: 1}, {caption: Serves, margin: [0, 8]}, {stepper: servings, name: servings, max: 12}]
              - each: select food, printf('%g %s', portion * :servings, unit) as amount from needs join foods using (food) where recipe = :id
                fact: "{food}"
                value: "{trim(:amount)}"
          - section: Method
          - each: select number, words from method where recipe = :id
            gap: 12
            row: [{text: "{number}", size: 24, color: accent, width: 20}, {text: "{words}", weight: 1}]
          - {item: My note, subtitle: "{iif(:note = '', 'Add a tweak for next time', :note)}", icon: pencil_outline,
             fill: card, radius: card, do: [open: jotting]}
    footer:
      - pad: [8, 16]
        gap: 10
        row:
          - outlined: Add to plan
            weight: 1
            do:
              - sheet:
                  title: Cook for {servings} on
                  body:
                    - each: select * from week
                      item: "{weekday}"
                      height: 48
                      detail: "{strftime('%b %-d', :day)}"
                      do: [sql: "insert into meals values (null, :day, :id, :servings)", close: true, toast: "Planned for {weekday}"]
          - {button: Start cooking, weight: 1, do: [open: cooking]}

  jotting:
    takes: [id, note]
    title: My note
    fields: {words: "{note}"}
    pad: 16
    gap: 16
    body:
      - {input: words, hint: What would you change?, lines: 4}
      - {button: Save note, do: [sql: "update recipes set note = trim(:words) where id = :id", back: true]}

  cooking:
    takes: [id, name, emoji, servings]
    title: "{name}"
    bar: center
    fields: {at_step: 1}
    pad: 20
    gap: 18
    body:
      - {progress: ":at_step / 4.0", color: second}
      - {photo: , ratio: 1.9}
      - each: select * from method where recipe = :id and number = :at_step
        gap: 14
        column:
          - eyebrow: "'Step ' || :number || ' of 3'"
          - {text: "{words}", size: 26, leading: 36}
          - {chip: "{timer} min", icon: timer_outline, at: left,
             do: [notify: {title: "Timer set for {timer} min", text: "{words}"}, toast: Timer started]}
          - {gap: 6, wrap: [{tag: "{food} {amount}", color: second, each: "select food, trim(printf('%g %s', portion * :servings, unit)) as amount
                               from needs join foods using (food) where recipe = :id"}]}
      - {when: ":at_step = 4", gap: 10, column: [{title: How did it turn out?, align: center}, rating: score]}
    footer:
      - pad: [8, 16]
        gap: 10
        row:
          - {outlined: Previous, enabled: ":at_step > 1", do: [set: {at_step: "{:at_step - 1}"}]}
          - {when: ":at_step < 4", button: Next, weight: 1, do: [set: {at_step: "{:at_step + 1}"}]}
          - when: :at_step = 4
            button: Log this meal
            weight: 1
            enabled: :score > 0
            do: [sql: "insert into journal values (null, :id, date('now'), :servings, :score)", root: kitchen]

  plan:
    title: This week
    pad: [4, 16]
    gap: 8
    body:
      - each: select * from week
        pad: [4, 4, 4, 14]
        gap: 0
        card:
          - gap: 8
            row:
              - {text: "{weekday}", face: bold}
              - {caption: "{strftime('%b %-d', :day)}", weight: 1}
              - {icon: plus, size: 20, color: accent, label: "Add to {weekday}",
                 do: [pick: {page: choose, takes: [id]}, sql: "insert into meals values (null, :day, :id, 2)"]}
          - each: select m.id as meal, servings, r.* from meals m join recipes r on r.id = recipe where day = :day
            pad: [0, 0, 8, 0]
            gap: 10
            row:
              - {photo: , width: 64, ratio: 1, label: "{name}", do: [open: recipe]}
              - weight: 1
                gap: 2
                column:
                  - {text: "{name}", font: playfair, face: bold}
                  - gap: 8
                    row:
                      - counter: "{servings}"
                        name: "{weekday} servings"
                        more: [sql: "update meals set servings = min(12, servings + 1) where id = :meal"]
                        less: [sql: "update meals set servings = max(1, servings - 1) where id = :meal"]
                      - caption: servings
              - {icon: close, size: 18, color: muted, label: "Remove {name}", do: [sql: delete from meals where id = :meal]}
    footer:
      - button: Build shopping list
        icon: basket_plus_outline
        fill: second
        margin: [8, 16]
        do:
          - sql: delete from groceries where amount is not null
          - sql: insert or replace into groceries (food, amount) select * from wanted
          - root: shopping

  choose:
    title: Choose a recipe
    pad: 16
    gap: 12
    body:
      - {each: "select * from recipes order by saved desc, name", recipe_line: "{course} · {minutes} min", do: [give: [id]]}

  shopping:
    title: Shopping list
    actions:
      - {label: Share list, icon: share_variant,
         do: [share: "To buy: {select group_concat(food, ', ') from groceries where not ticked}"]}
    menu: [{label: Clear ticked items, do: [sql: delete from groceries where ticked]}]
    body:
      - each: select distinct coalesce(aisle, 'Other') as shelf from groceries left join foods using (food) order by aisle nulls last
        empty: [{blank: Nothing to buy, icon: basket_outline, text: Build a list from your plan.}]
        column:
          - {eyebrow: ":shelf", pad: [14, 16, 6, 16]}
          - each: select * from groceries left join foods using (food) where coalesce(aisle, 'Other') = :shelf order by draw(food)
            checkbox: "{food}"
            detail: "{iif(:amount, trim(printf('%g %s', :amount, :unit)), '')}"
            fill: card
            checked: :ticked
            do: [sql: update groceries set ticked = not ticked where food = :food]
    footer:
      - {composer: extra, hint: Add an item, send: Add, do: [sql: "insert or ignore into groceries (food) values (trim(:extra))"]}

  kitchen:
    title: My kitchen
    pad: [4, 16]
    gap: 12
    body:
      - {item: Pantry, subtitle: "{select count(*) from pantry} staples stay off your list", icon: fridge_outline,
         arrow: true, fill: card, radius: card, do: [open: pantry]}
      - section: Saved recipes
      - {gap: 10, strip: [{each: select * from recipes where saved, recipe_tile: , width: 160,
                           empty: [caption: Bookmark a recipe to keep it here.]}]}
      - section: Cooking journal
      - each: select r.*, day, stars from journal j join recipes r on r.id = recipe order by day desc
        recipe_line: "{strftime('%b %-d', :day)} · {stars} of 5 stars"

  pantry:
    title: Pantry
    body:
      - note: What you have in stock is left out when a list is built.
      - each: select food, aisle from foods where aisle in ('Cupboard', 'Dairy') order by food
        toggle: "{food}"
        checked: :food in pantry
        do:
          - query: select :food in pantry as had
          - {when: ":had", sql: delete from pantry where food = :food}
          - {when: "not :had", sql: insert into pantry values (:food)}
