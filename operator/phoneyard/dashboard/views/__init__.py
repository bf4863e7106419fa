"""The pages, and the requests that their scripts make."""

from phoneyard.dashboard.views import entrance, outages

VIEWS = (
    entrance.routes,
    outages.routes,
)
