"""The pages, and the requests that their scripts make."""

from phoneyard.dashboard.views import datasets, entrance, farm, outages, phone, runs

VIEWS = (
    entrance.routes,
    outages.routes,
    farm.routes,
    phone.routes,
    runs.routes,
    datasets.routes,
)
