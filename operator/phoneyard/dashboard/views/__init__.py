"""The pages, and the requests that their scripts make."""

from phoneyard.dashboard.views import (
    datasets,
    entrance,
    episodes,
    farm,
    outages,
    phone,
    review,
    runs,
)

VIEWS = (
    entrance.routes,
    outages.routes,
    farm.routes,
    phone.routes,
    runs.routes,
    episodes.routes,
    review.routes,
    datasets.routes,
)
