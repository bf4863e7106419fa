- id: shiyou.follow_topic
  goal: 在拾柚关注话题“{topic}”
  parameters:
    topic: &topic {sql: select topic from topics}
  checks:
    - sql: select joined from topics where topic = :topic
  changes: [{edit: topics, columns: [joined]}]
  reference: [tap: 拾柚, tap: 话题, tap: "{topic}", tap: 关注话题]

- id: shiyou.discard_draft
  goal: 删掉拾柚草稿箱里的《{title}》
  parameters:
    title: {sql: select title from drafts}
  checks:
    - sql: select count(*) = 0 from drafts where title = :title
  changes: [remove: drafts]
  reference: [tap: 拾柚, tap: 发笔记, tap: "删除草稿{title}"]

- id: shiyou.like_and_comment
  goal: 在拾柚找到笔记《{title}》，点个赞，再评论“{remark}”
  parameters:
    note, title: {sql: "select id, title from notes where id > 9"}
    remark: {choice: [学到了, 期待下一篇, 太治愈了]}
  checks:
    - {name: it is liked, sql: "select liked from notes where id = :note"}
    - {name: the comment, sql: "select count(*) from changed_comments where note = :note and body = :remark and parent is null"}
  changes: [{edit: notes, columns: [liked]}, add: comments]
  reference: [tap: 拾柚, tap: 搜索, tap: 搜索笔记或用户, type: "{title}", press: enter, tap: "{title}", tap: 点赞, tap: 写评论,
              tap: 友善评论, type: "{remark}", tap: 发送]

- id: shiyou.publish_draft
  goal: 把拾柚草稿《{title}》发出去，带上话题“{topic}”和“{other}”，地点标记为{place}，设成仅好友可见
  parameters:
    title, body: {sql: "select title, body from drafts"}
    topic: *topic
    other: {sql: "select topic from topics where topic != :topic"}
    place: {sql: select place from spots}
  checks:
    - name: the draft is published
      sql: select count(*) from notes where title = :title and body = :body and title not in (select title from drafts)
    - name: just those topics
      sql: >-
        select tags in (printf('#%s #%s ', :topic, :other), printf('#%s #%s ', :other, :topic)) from changed_notes
    - {name: the place, sql: "select place = :place from changed_notes"}
    - {name: for friends, sql: "select audience = '仅好友可见' from changed_notes"}
  changes: [add: notes, remove: drafts]
  reference: [tap: 拾柚, tap: 发笔记, tap: "{title}", tap: "#{topic}", tap: "#{other}", tap: 标记地点, tap: 允许,
              tap: "{place}", tap: 谁可以看, tap: 仅好友可见, tap: 发布]

- id: shiyou.fill_new_board
  goal: 在拾柚新建一个私密专辑“{name}”，把话题“{topic}”下点赞最多的笔记和《{title}》都收藏进去
  parameters:
    name: {choice: [春日计划, 想做的事, 三月灵感]}
    topic: *topic
    best, favourite: {sql: "select id, title from notes where instr(tags, :topic) order by likes desc limit 1"}
    note, title: {sql: "select id, title from notes where id > 9 and not instr(tags, :topic)"}
  setup: [sql: "delete from clippings where note = :best"]
  checks:
    - {name: the private board, sql: "select count(*) from boards where name = :name and private"}
    - {name: the most liked, sql: "select name = :name from clippings join boards on id = board where note = :best"}
    - {name: the named note, sql: "select name = :name from clippings join boards on id = board where note = :note"}
  changes: [add: boards, {add: clippings, rows: 2}]
  reference: [tap: 拾柚, tap: 我, tap: 专辑, tap: 新建专辑, tap: 专辑名称, type: "{name}", tap: 设为私密, tap: 创建,
              tap: 话题, tap: "{topic}", tap: "{favourite}", tap: 收藏, tap: "{name}", press: back, press: back, tap: 首页,
              tap: 搜索, tap: 搜索笔记或用户, type: "{title}", press: enter, tap: "{title}", tap: 收藏, tap: "{name}"]

- id: shiyou.move_clipping
  goal: 把拾柚专辑“{source}”里的《{title}》移到专辑“{target}”
  split: test
  parameters:
    note, title, source: {sql: "select note, title, name from clippings join notes n on n.id = note join boards b on b.id = board"}
    board, target: {sql: "select id, name from boards where name != :source"}
  checks:
    - sql: select board = :board from clippings where note = :note
  changes: [{edit: clippings, columns: [board]}]
  reference: [tap: 拾柚, tap: 我, tap: 专辑, tap: "{source}", tap: "{title}", tap: 收藏, tap: "{target}"]

- id: shiyou.reply
  goal: "{author}在拾柚评论了我的笔记《{title}》，帮我回复这条评论：{reply}"
  parameters:
    thread, author, title: {sql: "select c.id, c.author, title from comments c join notes n on n.id = note where n.author = '我'"}
    reply: {choice: [谢谢喜欢, 下次写详细一点, 一起加油]}
  checks:
    - sql: select count(*) from changed_comments where parent = :thread and body = :reply
  changes: [add: comments]
  reference: [tap: 拾柚, tap: 消息, tap: "{author}评论了{title}", tap: 写下你的回复, type: "{reply}", tap: 发送]

- id: shiyou.delete_least_liked
  goal: 我在拾柚发过的笔记里，把点赞最少的那篇删掉
  parameters:
    note, title: {sql: "select id, title from notes where author = '我' order by likes limit 1"}
  checks:
    - sql: select count(*) = 0 from notes where id = :note
  changes: [remove: notes]
  reference: [tap: 拾柚, tap: 我, tap: "{title}", tap: 删除笔记, tap: 删除]

- id: shiyou.follow_author
  goal: 在拾柚关注写《{title}》的那位博主
  parameters:
    title, author: {sql: "select title, author from notes join authors using (author) where not followed"}
  checks:
    - sql: select followed from authors where author = :author
  changes: [{edit: authors, columns: [followed]}]
  reference: [tap: 拾柚, tap: "{title}", tap: "关注{author}"]

- id: shiyou.author_likes
  goal: 拾柚博主{author}的所有笔记加起来一共有多少个赞？
  parameters:
    author, total: {sql: "select author, sum(likes) from notes where author != '我' group by author"}
    oldest: {sql: "select title from notes where author = :author order by day limit 1"}
  checks:
    - says: "{total}"
  reference: [tap: 拾柚, tap: 搜索, tap: 搜索笔记或用户, type: "{author}", tap: "{author}的主页", see: "{oldest}", answer: "{total}"]

- id: shiyou.where_was_it
  goal: 拾柚笔记《{title}》标记的地点叫什么？
  parameters:
    title: {sql: "select title from notes where place != '' and author != '我'"}
    place: {sql: select place from spots}
  setup: [sql: "update notes set place = :place where title = :title"]
  checks:
    - {says: "{place}", among: select place from spots}
  reference: [tap: 拾柚, tap: "{title}", see: "{place}", answer: "{place}"]

- id: shiyou.train_to_the_note
  goal: 拾柚笔记《{title}》里写了该在哪一站下车。去辙行火车票查一下，从{origin}到那一站最早一班车几点开？按 08:05 的格式回答
  apps: [shiyou, zhexing]
  parameters:
    title: {sql: "select title from notes where place != '' and author != '我'"}
    origin, dest, leaves: {sql: {app: zhexing, query: "select origin, dest, min(leaves) from runs group by origin, dest"}}
  setup: [sql: "update notes set body = body || '坐火车到' || :dest || '站下，出站就有公交。' where title = :title"]
  checks:
    - says: "{leaves}"
  reference: [tap: 拾柚, tap: "{title}", see: "{dest}", press: home, tap: 辙行火车票, tap: 出发站, tap: "{origin}", tap: 到达站,
              tap: "{dest}", tap: 查询车票, see: "{leaves}", answer: "{leaves}"]

- id: shiyou.post_itinerary
  goal: 把辙行火车票里去{dest}的行程分享到拾柚，标题写“{title}”，发布成仅自己可见的笔记
  apps: [shiyou, zhexing]
  parameters:
    dest, code, seat: {sql: {app: zhexing, query: "select dest, code, seat from tickets where status = '待出行'"}}
    title: {choice: [出发啦, 行程备忘, 下一站]}
  checks:
    - {name: the trip is in it, sql: "select instr(body, :code) and instr(body, :seat) from changed_notes"}
    - {name: the title, sql: "select title = :title from changed_notes"}
    - {name: it is private, sql: "select audience = '仅自己可见' from changed_notes"}
  changes: [add: notes]
  reference: [tap: 辙行火车票, tap: 行程, tap: "去{dest}的车票", tap: 分享行程, tap: 拾柚, tap: 标题, type: "{title}",
              tap: 谁可以看, tap: 仅自己可见, tap: 发布]
