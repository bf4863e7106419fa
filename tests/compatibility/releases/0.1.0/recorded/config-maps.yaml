demos: {tasks.notes.415ae177845cb2fe: notes.cf2b3b014df51c13, worker-0: '{"done":2,"total":2,"unit":"episodes","metrics":{},"scores":[]}'}
sft: {epoch: '1', learner: '{"done":2,"total":2,"unit":"updates","metrics":{"loss":6.321892047750539},"scores":[]}'}
compare: {tasks.mock.17d145b51209bb86: mock.806fa1446bf2e565, worker-0: '{"done":4,"total":4,"unit":"episodes","metrics":{},"scores":[{"checkpoint":"sft@1","environment":"mock","episodes":2,"success":0.0},{"checkpoint":"sft","environment":"mock","episodes":2,"success":0.0}]}'}
rl: {epoch: '1', learner: '{"done":0,"total":2,"unit":"updates","metrics":{},"scores":[]}', tasks.mock.8ee56dfa667fe721: mock.806fa1446bf2e565,
  tasks.twin.8ee56dfa667fe721: twin.806fa1446bf2e565, worker-0: '{"done":0,"total":0,"unit":"episodes","metrics":{},"scores":[]}'}
