"""What someone's age and job let them do."""

from oddville.personas.persona import Persona

TALKS_FROM, SCHOOL_FROM, POSTS_FROM, WORKS_FROM, ADULT_FROM = 3, 5, 13, 16, 18
# Someone whose cast gives no job is taken to work until this age.
RETIRES_AT = 67
# The values of `job` that stand for having none. Each may be followed by more, as in "retired judge".
STUDYING = ("student", "pupil")
NO_JOB = ("retired", "retiree", "pensioner", "unemployed", "jobless", "homemaker", "none", *STUDYING)
_UNSTATED = Persona.model_fields["job"].default


def _status(persona: Persona) -> str:
    return persona.job.casefold().split()[0].strip(",;:()")


def has_job(persona: Persona) -> bool:
    """Only those who have one earn wages."""
    if persona.age < WORKS_FROM or (persona.job == _UNSTATED and persona.age >= RETIRES_AT):
        return False
    # A "student nurse" has a job, and a "retired nurse" has none.
    status = _status(persona)
    return status not in NO_JOB or (status in STUDYING and len(persona.job.split()) > 1)


def studies(persona: Persona) -> bool:
    is_student = _status(persona) in STUDYING and not has_job(persona)
    return persona.age >= SCHOOL_FROM and (persona.age < WORKS_FROM or is_student)


def is_occupied(persona: Persona) -> bool:
    """They have working hours, for a job or for lessons."""
    return has_job(persona) or studies(persona)


def is_infant(persona: Persona) -> bool:
    """They stay at home."""
    return persona.age < SCHOOL_FROM


def talks(persona: Persona) -> bool:
    return persona.age >= TALKS_FROM


def posts(persona: Persona) -> bool:
    return persona.age >= POSTS_FROM


def is_adult(persona: Persona) -> bool:
    """They vote, stand for office, host, borrow, and get offers and bills."""
    return persona.age >= ADULT_FROM
