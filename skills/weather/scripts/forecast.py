"""Prints the weather and the forecast for a place as JSON, from Open-Meteo."""

from __future__ import annotations

import argparse
import json
import os
import sys
from typing import Any
from urllib.parse import urlencode
from urllib.request import urlopen

# Each name holds from its WMO code up to the next.
CONDITIONS = {
    0: "clear",
    1: "partly cloudy",
    3: "overcast",
    45: "fog",
    51: "drizzle",
    56: "freezing drizzle",
    61: "rain",
    66: "freezing rain",
    71: "snow",
    80: "rain showers",
    85: "snow showers",
    95: "thunderstorm",
}
DAILY = {
    "temperature_2m_min": "low",
    "temperature_2m_max": "high",
    "precipitation_probability_max": "chance_of_precipitation",
}


def ask(server: str, path: str, **query: object) -> Any:
    base = os.environ.get("OPEN_METEO_URL", server).rstrip("/")
    with urlopen(f"{base}/v1/{path}?{urlencode(query)}", timeout=12) as response:
        return json.load(response)


def find_place(name: str, country: str | None) -> Any:
    # Names in another script are only found in a language that has it.
    language = "zh" if any("\u4e00" <= letter <= "\u9fff" for letter in name) else "en"
    query = {"name": name, "count": 1, "language": language}
    if country:
        query["countryCode"] = country.upper()
    found = ask("https://geocoding-api.open-meteo.com", "search", **query)
    return next(iter(found.get("results", [])), None)


def condition(code: int | None) -> str | None:
    return None if code is None else CONDITIONS[max(c for c in CONDITIONS if c <= code)]


def forecast(place: Any, days: int, is_metric: bool) -> dict[str, object]:
    weather = ask(
        "https://api.open-meteo.com",
        "forecast",
        latitude=place["latitude"],
        longitude=place["longitude"],
        current="temperature_2m,wind_speed_10m,weather_code",
        daily=",".join(["weather_code", *DAILY]),
        temperature_unit="celsius" if is_metric else "fahrenheit",
        wind_speed_unit="kmh" if is_metric else "mph",
        forecast_days=days,
        timezone="auto",
    )
    now, daily = weather["current"], weather["daily"]
    return {
        "status": "ok",
        "place": ", ".join(place[key] for key in ("name", "admin1", "country") if key in place),
        "units": "°C, km/h, %" if is_metric else "°F, mph, %",
        "now": {
            "local_time": now["time"],
            "condition": condition(now["weather_code"]),
            "temperature": now["temperature_2m"],
            "wind": now["wind_speed_10m"],
        },
        "days": [
            {
                "date": date,
                "condition": condition(daily["weather_code"][index]),
                **{name: daily[key][index] for key, name in DAILY.items()},
            }
            for index, date in enumerate(daily["time"])
        ],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("place", nargs="+")
    parser.add_argument("--country", help="two letters, such as CN")
    parser.add_argument("--days", type=int, choices=range(1, 8), default=2)
    parser.add_argument("--units", choices=["metric", "imperial"], default="metric")
    options = parser.parse_args()
    name = " ".join(options.place)
    result: dict[str, object] = {"status": "insufficient", "missing": [f"a place called {name}"]}
    try:
        if place := find_place(name, options.country):
            result = forecast(place, options.days, options.units == "metric")
    except OSError as error:
        sys.exit(f"The weather service cannot be reached: {error}")
    except (KeyError, ValueError) as error:
        sys.exit(f"The weather service gave an unexpected answer: {error!r}")
    print(json.dumps(result, ensure_ascii=False, indent=1))


if __name__ == "__main__":
    main()
