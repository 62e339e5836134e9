"""All the coach's routes."""

from fastapi import APIRouter

from fairhearts.server.coach import advice, puzzles, replays, reviews

router = APIRouter()
for part in (advice, replays, reviews, puzzles):
    router.include_router(part.router)
