# Evaluates a hosted model, a small model on a server of your own, and the two as a device-cloud
# pair. It needs no GPU. Put in your own URLs, models and prices, and then:
#
#   kubectl create secret generic cloud-key --from-literal=apiKey=KEY
#   kubectl apply -f examples/pool.yaml -f examples/hosted.yaml
#   phoneyard watch hosted && phoneyard report hosted
apiVersion: phoneyard.dev/v1alpha1
kind: RLRun
metadata:
  name: hosted
spec:
  model: {name: builtin:tiny} # It does not play, since `eval.checkpoints` is left out.
  environments:
    - {name: mock, pool: {name: world, count: 16}, tasks: {suite: world}}
  stages:
    - name: compare
      eval:
        endpoints:
          - name: small
            url: http://openphone.lab.example:8000/v1
            model: hkuds/OpenPhone_model
            dialect: openphone
            price: {prompt: 0, reply: 0}
          - name: large
            url: https://models.lab.example/v1
            model: big-vlm
            dialect: openphone
            secretName: cloud-key
            price: {prompt: 1.25, reply: 10} # For a million tokens.
        pairs: [{name: pair, device: small, cloud: large}]
        environments: [mock]
        split: test
        costLimit: 20
